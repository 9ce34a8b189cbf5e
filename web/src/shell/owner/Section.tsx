import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../ui/Icon";

/** A part of the owner's page, which holds a row of `Panel`s. */
export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h2 class="flourish">{title}</h2>
      <div class="owner-panels">{children}</div>
    </section>
  );
}

interface PanelProps {
  icon: string;
  title: string;
  /** A word or two on how things stand. */
  status?: string;
  lit?: boolean;
  children: ComponentChildren;
}

export function Panel({ icon, title, status, lit, children }: PanelProps) {
  const heading = useId();
  return (
    <article class="panel stack owner-panel" aria-labelledby={heading} data-lit={lit}>
      <header>
        <span class="emblem">
          <Icon of={icon} />
        </span>
        <h3 id={heading}>{title}</h3>
        {status && <span class="tag">{status}</span>}
      </header>
      {children}
    </article>
  );
}
