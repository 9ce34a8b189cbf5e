import { useEffect, useState } from "preact/hooks";
import talk from "~icons/game-icons/talk";
import type { EventLine } from "../../../generated/api";
import { Icon } from "../../ui/Icon";
import type { Table } from "../model/table";

const SHOWN_FOR = 7000;
const MOST_SHOWN = 2;

/** The latest answers to a request, for a while. A screen reader has them from the log. */
export function Answers({ table }: { table: Table }) {
  const [answers, setAnswers] = useState<EventLine[]>([]);
  useEffect(
    () =>
      table.lastUpdate.subscribe((update) => {
        const lines = update && !update.full ? update.lines : [];
        const news = lines.flatMap((line) =>
          line.kind === "event" && line.outline?.is_answer ? [line] : [],
        );
        if (news.length) setAnswers((old) => [...old, ...news].slice(-MOST_SHOWN));
      }),
    [],
  );
  useEffect(() => {
    if (!answers.length) return;
    const timer = setTimeout(() => setAnswers([]), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [answers]);

  return (
    <>
      {answers.map(({ version, text }) => (
        <p key={version} class="spoken" aria-hidden="true">
          <Icon of={talk} /> {text}
        </p>
      ))}
    </>
  );
}
