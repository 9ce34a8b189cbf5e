import type { Rule } from "../../shell/games";
import { figure, rule, steps } from "../../shell/rules/markup";
import { Icon } from "../../shell/ui/Icon";
import { InvestigationCard, type Kind, ROLES } from "./pieces";

const card = (kind: Kind, text: string) => figure(<InvestigationCard kind={kind} />, text);

const role = (id: keyof typeof ROLES, text: string) =>
  figure(
    <span class="role-token">
      <Icon of={ROLES[id].icon} />
    </span>,
    <>
      <b>{ROLES[id].name}s</b> {text}
    </>,
  );

export const rules: Rule[] = [
  rule(
    "winning",
    "How to win",
    "Two secret teams turn over one another’s cards, one at a time, for four rounds.",
    card(
      "elder-sign",
      "There are as many Elder Signs as players. The moment the last is found, the Investigators win.",
    ),
    card("cthulhu", "One card is Cthulhu. The moment it is turned over, the Cultists win."),
    card(
      "futile",
      "All the rest only waste time. If the fourth round ends with a Sign still hidden, the Cultists win.",
    ),
    "At the end, every role and every round’s true hands are laid open.",
  ),
  rule(
    "roles",
    "Secret roles",
    role(
      "investigator",
      "want the Elder Signs found. They are better off honest, but it can pay to hide Cthulhu.",
    ),
    role("cultist", "want picks wasted, or Cthulhu woken. They do not know one another."),
    <p>
      There are two Cultist tokens with up to six players, and three with seven or eight. When there
      are more tokens than players, one stays out unseen, so nobody can be sure of the count.{" "}
      <b>Hold to peek</b> shows your role, and hides it when you let go.
    </p>,
  ),
  rule(
    "rounds",
    "A round",
    steps(
      "All the face-down cards are shuffled and dealt out: five each in the first round, then four, three and two.",
      "You learn how many of each card you hold, but never which lies where in your row.",
      "Everyone declares.",
      "As many cards are turned over as there are players. The candles count them down.",
    ),
    "Cards that are face up then leave the game, and the Signs among them stay found.",
  ),
  rule(
    "declaring",
    "Declaring",
    <p>
      In turn, from the player with the lantern, say how many Elder Signs you hold and whether you
      hold Cthulhu. <b>You may lie.</b> After the first round you may also <b>Pass</b>, and say
      nothing.
    </p>,
    "Your claim stays beside your row. It is marked as a lie only when the cards that everyone can see prove it false.",
  ),
  rule(
    "investigating",
    "Picking a card",
    <p>
      The player with the lantern, the <b>Active player</b>, turns over any face-down card of
      someone else. There is no passing.
    </p>,
    "The lantern then goes to that card’s owner, who picks next or opens the next round. So a pick is an act of trust: a Cultist with the lantern will go looking for Cthulhu.",
  ),
  rule(
    "table-talk",
    "Table talk",
    "Say anything, at any time. The speech bubble beside a player lets you accuse them, vouch for them or advise picking from their row. Your own lets you change your claim, or take it back.",
    "Bots listen to these remarks, but they cannot read the chat.",
  ),
  rule(
    "series",
    "A series",
    "After each game, the losers take an Insanity token. When somebody has three, those with the fewest win the series.",
  ),
];
