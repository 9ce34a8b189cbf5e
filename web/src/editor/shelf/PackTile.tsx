import type { ComponentChildren } from "preact";
import { Cover } from "../../shell/art/Cover";
import { Link } from "../Link";

interface Props {
  pack: { game: string; name: string; about: string };
  /** Where its name leads. */
  href?: string;
  byline: ComponentChildren;
  tags?: (string | false | undefined)[];
  children: ComponentChildren;
}

export const titleOf = ({ name }: { name: string }) => name.trim() || "Untitled";

export function PackTile({ pack, href, byline, tags = [], children }: Props) {
  const name = <bdi>{titleOf(pack)}</bdi>;
  return (
    <li class="panel pack-tile" aria-label={titleOf(pack)}>
      <Cover game={pack.game} />
      <div>
        <h3>{href ? <Link href={href}>{name}</Link> : name}</h3>
        {pack.about && <p class="pack-about">{pack.about}</p>}
        <p class="muted">{byline}</p>
        <p class="pack-tags">
          {tags.filter(Boolean).map((tag) => (
            <span key={tag} class="tag">
              {tag}
            </span>
          ))}
        </p>
      </div>
      <div class="actions">{children}</div>
    </li>
  );
}
