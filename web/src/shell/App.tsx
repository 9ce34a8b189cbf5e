import { useErrorBoundary } from "preact/hooks";
import { Home } from "./home/Home";
import { DeadEnd } from "./parts/Page";
import { Toast } from "./parts/Toast";
import { Tooltip } from "./parts/Tooltip";
import { path } from "./router";
import { RulesPage } from "./rules/RulesPage";
import { TablePage } from "./table/TablePage";

function Route() {
  const [, section, name] = path.value.split("/");
  if (!section) return <Home />;
  if (section === "t" && name) return <TablePage key={name} code={name.toUpperCase()} />;
  if (section === "rules" && name) return <RulesPage key={name} id={name} />;
  return <DeadEnd reason="There is no such page." />;
}

export function App() {
  const [error] = useErrorBoundary(reportError);
  if (error) return <DeadEnd reason="This page has failed. Your game is safe: reload to go on." />;
  return (
    <>
      <Route />
      <Tooltip />
      <Toast />
    </>
  );
}
