import { useErrorBoundary } from "preact/hooks";
import { Home } from "./home/Home";
import { LessonPage } from "./lesson/LessonPage";
import { useLoaded } from "./loading";
import { OwnerPage } from "./owner/OwnerPage";
import { PlayerPage } from "./player/PlayerPage";
import { OpenRecord, ReplayPage } from "./replay/ReplayPage";
import { path } from "./router";
import { RulesPage } from "./rules/RulesPage";
import { TablePage } from "./table/TablePage";
import { ErrorPage, Loading } from "./ui/Page";
import { Toast } from "./ui/Toast";
import { Tooltip } from "./ui/Tooltip";

function LazyWorkshop() {
  const { value, error } = useLoaded(() => import("../editor/Workshop"));
  if (error) return <ErrorPage reason="The editor could not be loaded. Check your connection." />;
  return value ? <value.Workshop /> : <Loading />;
}

function Route() {
  const [section, name, number] = path.value.split("/");
  if (!section) return <Home />;
  if (section === "t" && name)
    return <TablePage key={name} code={name.replace(/[.,;:!)]+$/, "").toUpperCase()} />;
  if (section === "rules" && name) return <RulesPage key={name} id={name} />;
  if (section === "learn" && name) return <LessonPage key={name} id={name} />;
  if (section === "replay" && name) return <ReplayPage code={name} number={number} />;
  if (section === "replay") return <OpenRecord />;
  if (section === "player") return <PlayerPage />;
  if (section === "owner") return <OwnerPage />;
  if (section === "pack") return <LazyWorkshop />;
  return <ErrorPage reason="There is no such page." />;
}

export function App() {
  const [error] = useErrorBoundary((fault) => reportError(fault));
  if (error)
    return <ErrorPage reason="This page has failed. Your game is safe: reload to go on." />;
  return (
    <>
      <Route />
      <Tooltip />
      <Toast />
    </>
  );
}
