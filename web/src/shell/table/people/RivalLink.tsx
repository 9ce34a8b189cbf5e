import type { Sight } from "../../../generated/api";
import { api, tableRoute } from "../../api";
import { complain } from "../../parts/Toast";
import { Sure } from "../Sure";
import type { Table } from "../table";
import { rivalToken } from "./handover";

/** A browser has one place at a table, so a second person's link would cost it the first. */
export function RivalLink({ table }: { table: Table }) {
  const token = rivalToken.value;
  if (!token) return null;
  const use = () =>
    api<Sight>(tableRoute(table.code), { token }).then(() => table.become(token), complain);
  return (
    <Sure
      title="Use this link?"
      yes="Use the link"
      onYes={use}
      onClose={() => (rivalToken.value = undefined)}
    >
      <p>
        This browser is already at the table as <bdi>{table.sight.name ?? "someone else"}</bdi>. It
        will give up that place for the one in the link.
      </p>
    </Sure>
  );
}
