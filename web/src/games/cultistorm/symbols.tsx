// The marks that are printed on dice, cards and boards.
import "./symbols.css";
import type { View } from "../../generated/cultistorm";
import { Portrait as Likeness } from "../../shell/art/Portrait";
import { tentacle } from "../../shell/art/tentacle";
import { capitalise, listing } from "../../shell/text";
import { seatColour } from "../../shell/ui/Emblem";
import { Icon } from "../../shell/ui/Icon";
import { boardOf, cardOf, copiesOf, copyAt, madnessOf, type SeatProps } from "./lookups";

export type Face = View["pool"][number];
export type GameSymbol = Exclude<Face, "re-choose">;

export const SYMBOLS: GameSymbol[] = ["star", "shield", "tentacle", "eye", "planet"];

const GLYPHS: Record<Face | "any", string> = {
  star: "M256 16l68 168 180 12-138 117 44 177-154-96-154 96 44-177L8 196l180-12z",
  shield: "M256 20q84 52 190 56q14 290-190 420Q52 366 66 76q106-4 190-56z",
  tentacle: tentacle({
    x: 236,
    y: 492,
    heading: -100,
    length: 780,
    width: 190,
    wave: -22,
    curl: 520,
  }),
  eye:
    "M0 256Q256-40 512 256Q256 552 0 256z" +
    "M256 156a100 100 0 1 0 .1 0z" +
    "M256 172q72 84 0 168q-72-84 0-168z",
  planet:
    "M256 86a170 170 0 1 1-.1 0z" +
    "M10 398Q-16 352 84 270l10 46Q56 356 66 364Q110 384 286 290T446 148q-8-10-64 0l-34-34" +
    "Q476 70 502 114Q530 190 310 330T10 398z",
  "re-choose":
    "M256 60a196 196 0 1 0 196 196h-72a124 124 0 1 1-124-124v58l140-94L256 2z" +
    "M256 206a50 50 0 1 1-.1 0z",
  any:
    "M128 170Q128 24 260 24T394 158Q394 224 322 266Q302 280 302 330H208Q204 248 258 212" +
    "Q294 188 294 158Q294 118 260 118T224 170zM256 370a60 60 0 1 1-.1 0z",
};

export const symbolNames = (signs: string[]) => listing(signs.map(capitalise));

export const pipLabel = (pip: GameSymbol[]) =>
  pip.length === SYMBOLS.length ? "any symbol" : pip.map(capitalise).join(" or ");

export function SymbolIcon({ of, lacking }: { of: Face | "any"; lacking?: boolean }) {
  return (
    <span class="sigil" data-sign={of} data-lacking={lacking}>
      <Icon of={GLYPHS[of]} />
    </span>
  );
}

/** One symbol to spend, which may be a choice among several. */
export function Pip({ of }: { of: GameSymbol[] }) {
  const shown = of.length === SYMBOLS.length ? (["any"] as const) : of;
  return (
    <span class="pip" role="img" aria-label={pipLabel(of)}>
      {shown.map((sign) => (
        <SymbolIcon key={sign} of={sign} />
      ))}
    </span>
  );
}

export const Pips = ({ of = [] }: { of?: GameSymbol[][] }) =>
  of.map((pip, index) => <Pip key={index} of={pip} />);

const NAMED = new RegExp(`\\b(${SYMBOLS.map(capitalise).join("|")})\\b`);

/** Rules text, with each symbol drawn before its name. */
export const withSymbols = (text: string) =>
  text.split(NAMED).map((part, index) =>
    index % 2 ? (
      <span key={index} class="named">
        <SymbolIcon of={part.toLowerCase() as GameSymbol} />
        {part}
      </span>
    ) : (
      part
    ),
  );

/** An enemy's symbols. Those that are `missing` are drawn hollow, in a ring. */
export function Needs({ of, missing = [] }: { of: GameSymbol[]; missing?: GameSymbol[] }) {
  return (
    <span class="needs" role="img" aria-label={symbolNames(of)}>
      {of.map((sign, index) => (
        <SymbolIcon
          key={index}
          of={sign}
          lacking={copyAt(of, index) > copiesOf(of, sign) - copiesOf(missing, sign)}
        />
      ))}
    </span>
  );
}

/** Only what is missing. */
export const MissingSymbols = ({ of: { missing } }: { of: { missing: GameSymbol[] } }) =>
  missing.length ? <Needs of={missing} missing={missing} /> : null;

/** It tumbles whenever it is drawn afresh, so give it a `key` that changes with its face. */
export function Die({ face, cultist }: { face: Face | null; cultist?: boolean }) {
  const label = `${cultist ? "Cultist die" : "Die"}: ${capitalise(face ?? "blank")}`;
  return (
    <span class="die" data-cultist={cultist} role="img" aria-label={label}>
      {face && <SymbolIcon of={face} />}
    </span>
  );
}

export function Trophy({ of }: { of: GameSymbol }) {
  return (
    <span class="trophy" role="img" aria-label={`${capitalise(of)} Trophy`}>
      <SymbolIcon of={of} />
    </span>
  );
}

/** An Investigator's face, which shows their Insanity, in the colour of their seat. */
export function Portrait({ table, seat, drafted }: SeatProps & { drafted?: boolean }) {
  const { id } = boardOf(table, seat);
  return (
    <span class="portrait" style={seatColour(seat)} data-drafted={drafted}>
      <Likeness card={cardOf(table, id)} crop="face" madness={madnessOf(table, seat)} />
    </span>
  );
}
