import type { ComponentChildren } from "preact";
import type { Rule } from "../../shell/games";
import { Icon } from "../../shell/parts/Icon";
import { Clue, type Kind, ROLES } from "./pieces";

const card = (kind: Kind, text: ComponentChildren) => (
  <figure>
    <Clue kind={kind} />
    <figcaption>{text}</figcaption>
  </figure>
);

const role = (id: keyof typeof ROLES, text: string) => (
  <figure>
    <span class="role-token">
      <Icon of={ROLES[id].icon} />
    </span>
    <figcaption>
      <b>{ROLES[id].name}s</b> {text}
    </figcaption>
  </figure>
);

export const rules: Rule[] = [
  {
    id: "winning",
    title: "How to win",
    body: (
      <>
        <p>Two secret teams turn over one another’s cards, one at a time, for four rounds.</p>
        {card(
          "elder-sign",
          "There are as many Elder Signs as players. The moment the last is found, the Investigators win.",
        )}
        {card("cthulhu", "One card is Cthulhu. The moment it is turned over, the Cultists win.")}
        {card(
          "futile",
          "All the rest only waste time. If the fourth round ends with a Sign still hidden, the Cultists win.",
        )}
        <p>At the end, every role and every round’s true hands are laid open.</p>
      </>
    ),
  },
  {
    id: "roles",
    title: "Secret roles",
    body: (
      <>
        {role(
          "investigator",
          "want the Elder Signs found. They are better off honest, but it can pay to hide Cthulhu.",
        )}
        {role("cultist", "want picks wasted, or Cthulhu woken. They do not know one another.")}
        <p>
          There are two Cultist tokens with up to six players, and three with seven or eight. When
          there are more tokens than players, one stays out unseen, so nobody can be sure of the
          count. <b>Hold to peek</b> shows your role, and hides it when you let go.
        </p>
      </>
    ),
  },
  {
    id: "rounds",
    title: "A round",
    body: (
      <>
        <ol>
          <li>
            All the face-down cards are shuffled and dealt out: five each in the first round, then
            four, three and two.
          </li>
          <li>You learn how many of each card you hold, but never which lies where in your row.</li>
          <li>Everyone declares.</li>
          <li>As many cards are turned over as there are players. The candles count them down.</li>
        </ol>
        <p>Cards that are face up then leave the game, and the Signs among them stay found.</p>
      </>
    ),
  },
  {
    id: "declaring",
    title: "Declaring",
    body: (
      <>
        <p>
          In turn, from the player with the lantern, say how many Elder Signs you hold and whether
          you hold Cthulhu. <b>You may lie.</b> After the first round you may also decline to say.
        </p>
        <p>
          Your claim stays beside your row. It is marked as a lie only when the cards that everyone
          can see prove it false.
        </p>
      </>
    ),
  },
  {
    id: "investigating",
    title: "Picking a card",
    body: (
      <>
        <p>
          The player with the lantern, the <b>Active player</b>, turns over any face-down card of
          someone else. There is no passing.
        </p>
        <p>
          The lantern then goes to that card’s owner, who picks next or opens the next round. So a
          pick is an act of trust: a Cultist with the lantern will go looking for Cthulhu.
        </p>
      </>
    ),
  },
  {
    id: "table-talk",
    title: "Table talk",
    body: (
      <>
        <p>
          Say anything, at any time. The speech bubble beside a player lets you accuse them, vouch
          for them or advise picking from their row. Your own lets you change your claim, or take it
          back.
        </p>
        <p>Bots listen to these remarks, but they cannot read the chat.</p>
      </>
    ),
  },
  {
    id: "series",
    title: "A series",
    body: (
      <p>
        After each game, the losers take an Insanity token. When somebody has three, those with the
        fewest win the series.
      </p>
    ),
  },
];
