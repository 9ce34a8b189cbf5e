// What it takes to set a box up on a real table: the map, the rules, tracks and pieces to cut out.
import "./sheets.css";
import type {
  CardFace,
  Components,
  ElderOneFace,
  EpisodeFace,
  SpaceFace,
} from "../../../generated/death-may-die";
import { Figure } from "../../../shell/art/Figure";
import { RulesText, textOf } from "../../../shell/cards/RulesText";
import { range } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { cardOf, iconOf } from "../lookups";
import { featuresOf, Plan } from "./Plan";

interface Props<Box = EpisodeFace | ElderOneFace> {
  components: Components;
  box: Box;
}

const kindsOf = ({ components, box }: Props, type: string) =>
  Object.values(box.kinds)
    .map((key) => cardOf({ components }, key))
    .filter((card) => card.type === type);

function nameOfKind({ components, box }: Props, kind: string) {
  // The Cultists and Fire are in no episode's box.
  const [elderOne] = Object.values(components.elder_ones);
  return cardOf({ components }, box.kinds[kind] ?? elderOne?.kinds[kind]).name;
}

export function EpisodeSheet(props: Props<EpisodeFace>) {
  const { components, box } = props;
  const card = cardOf({ components }, box.card);
  const piecesIn = ({ holds }: SpaceFace) =>
    [...new Set(holds)].map((kind) => {
      const copies = holds.filter((one) => one === kind).length;
      return nameOfKind(props, kind) + (copies > 1 ? ` ×${copies}` : "");
    });
  const leadsTo = ({ id }: SpaceFace) =>
    box.spaces.flatMap((other, index) =>
      other.id !== id && box.passages.some((ends) => ends.includes(id) && ends.includes(other.id))
        ? index + 1
        : [],
    );
  return (
    <>
      <h2>{card.name}</h2>
      <p class="flavour">{box.story}</p>
      <p>
        <b>{box.goal}</b>
      </p>
      <RulesText card={card} />
      {box.actions.map((key) => (
        <p key={key} class="rules-text">
          <b>Action, {cardOf({ components }, key).name}: </b>
          {textOf(cardOf({ components }, key))}
        </p>
      ))}
      <h3>The map</h3>
      <Plan episode={box} pictures={components.pictures} piecesIn={piecesIn} />
      <p>Each thick line is a passage. Stairs or tunnels with the same label are adjacent.</p>
      <table class="plan-rooms">
        <thead>
          <tr>
            <th scope="col">Room</th>
            <th scope="col">Passages to</th>
            <th scope="col">Has</th>
            <th scope="col">Starts with</th>
          </tr>
        </thead>
        <tbody>
          {box.spaces.map((space, index) => (
            <tr key={space.id}>
              <th scope="row">
                {index + 1}. {space.name}
              </th>
              <td>{leadsTo(space).join(", ")}</td>
              <td>{featuresOf(space, box).join(", ")}</td>
              <td>{piecesIn(space).join(", ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Endings {...props} />
      <CutOuts {...props} />
    </>
  );
}

export function ElderOneSheet(props: Props<ElderOneFace>) {
  const card = cardOf(props, props.box.card);
  return (
    <>
      <h2>{card.name}</h2>
      <p class="flavour">{props.box.story}</p>
      <RulesText card={card} />
      <Endings {...props} />
      <CutOuts {...props} leader={card} />
    </>
  );
}

function Endings({ box: { victory, defeat } }: Props) {
  if (!victory && !defeat) return null;
  return (
    <>
      <h3>At the end</h3>
      {Object.entries({ "If you win": victory, "If you lose": defeat }).map(
        ([heading, text]) =>
          text && (
            <p key={heading}>
              <b>{heading}: </b>
              <i>{text}</i>
            </p>
          ),
      )}
    </>
  );
}

function CutOuts({ leader, ...props }: Props & { leader?: CardFace }) {
  const [counters, tokens] = [kindsOf(props, "counter"), kindsOf(props, "token-kind")];
  const copies = (card: CardFace, taken = 0) =>
    range(Math.max(0, (card.supply ?? 0) - taken)).map(() => card);
  const hidden = tokens.flatMap((cover) =>
    (cover.hides ?? []).map((id) => [cover, tokens.find((one) => one.id === id) ?? cover] as const),
  );
  const plain = tokens
    .filter((token) => !token.hides?.length)
    .flatMap((token) => copies(token, hidden.filter(([, found]) => found === token).length));
  const figures = [leader ?? [], kindsOf(props, "enemy-kind").flatMap((one) => copies(one))].flat();
  return (
    <>
      {counters.length > 0 && <h3>Counters</h3>}
      {counters.map((counter) => (
        <Track key={counter.id} counter={counter} />
      ))}
      {plain.length + figures.length > 0 && <h3>Tokens and figures to cut out</h3>}
      <div class="cut-outs">
        {[...plain, ...figures].map((card, index) => (
          <Piece key={index} card={card} />
        ))}
      </div>
      {hidden.length > 0 && <h3>Face-down tokens: fold each pair, glue it, and shuffle them</h3>}
      <div class="cut-outs">
        {hidden.map(([cover, found], index) => (
          <div key={index} class="fold">
            <Piece card={cover} />
            <Piece card={found} />
          </div>
        ))}
      </div>
    </>
  );
}

function Track({ counter: { name, phases, supply = 0, start = 0 } }: { counter: CardFace }) {
  const stops = phases?.length ? phases : range((supply ?? 0) + 1);
  return (
    <div class="counter-track">
      <b>{name}</b>
      <ol>
        {stops.map((stop, index) => (
          <li key={index}>
            {stop}
            {index === start && <b>start</b>}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Piece({ card }: { card: CardFace }) {
  const isFigure = card.type !== "token-kind" || card.figure;
  const icon = iconOf(card);
  return (
    <div class="cut-out">
      <span>{isFigure ? <Figure card={{ icon, art: card.art }} /> : <Icon of={icon} />}</span>
      {card.name}
    </div>
  );
}
