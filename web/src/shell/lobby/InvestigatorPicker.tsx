import "../cards/face.css";
import "./setUp.css";
import type { ComponentChildren } from "preact";
import dice from "~icons/game-icons/perspective-dice-six-faces-random";
import type { Illustrated } from "../art/Artwork";
import { Portrait } from "../art/Portrait";
import * as pictures from "../art/pictures";
import type { Table } from "../table/model/table";
import { DialogButton } from "../ui/Dialog";
import { seatColour } from "../ui/Emblem";
import { Icon } from "../ui/Icon";
import { PackLabel, packOf, ShelfTiles } from "./FromTheShelf";

export const RANDOM = "random";

export interface Role {
  id: string;
  name: string;
  card: Illustrated;
  title: string;
  /** A few lines that help to choose. */
  summary: ComponentChildren;
  /** Their cards in full. */
  cards: ComponentChildren;
}

interface Props {
  table: Table;
  roles: Role[];
  /** What their cards are called. */
  cardsName: string;
}

/** Picks an investigator for each seat, through the options `investigator_N`. */
export function InvestigatorPicker(props: Props) {
  return (
    <div class="investigator-picker">
      {props.table.state.players.map(({ seat }) => (
        <SeatPicker key={seat} {...props} seat={seat} />
      ))}
    </div>
  );
}

function SeatPicker({ table, roles, cardsName, seat }: Props & { seat: number }) {
  const { options, host, players, seats } = table.state;
  const mayChoose = host || seats.includes(seat);
  const option = `investigator_${seat}`;
  const chosen = roles.find(({ id }) => id === options[option]);
  const taken = (id: string) =>
    players.some((other) => other.seat !== seat && options[`investigator_${other.seat}`] === id);
  const entry = (
    id: string,
    card: Illustrated | null,
    close: () => void,
    words: ComponentChildren,
  ) => (
    <button
      key={id}
      type="button"
      class="tile"
      aria-pressed={options[option] === id}
      disabled={!mayChoose || (id !== RANDOM && taken(id))}
      onClick={() => {
        close();
        void table.setOptions({ [option]: id });
      }}
    >
      {card ? (
        <span class="likeness">
          <Portrait card={card} />
        </span>
      ) : (
        <Icon of={dice} />
      )}
      {words}
    </button>
  );
  const description = ({ id, name, title, summary }: Role) => (
    <>
      <b>{name}</b>
      <small>
        <PackLabel pack={packOf(table, option, id)} />
        <i>{taken(id) ? "Taken by another seat" : title}</i>
        <br />
        {summary}
      </small>
    </>
  );
  return (
    <section class="role" style={seatColour(seat)} aria-label={`Investigator ${seat + 1}`}>
      <span class="portrait">
        {chosen ? <Portrait card={chosen.card} crop="face" /> : <Icon of={dice} />}
      </span>
      <b>{chosen?.name ?? "Drawn at random"}</b>
      <small>
        <bdi>{table.name(seat)}</bdi>
      </small>
      <div>
        <DialogButton
          icon={pictures.person}
          label={mayChoose ? "Choose" : "Browse"}
          title="Investigators"
          kind="wide"
        >
          {(close) => (
            <div class="investigator-list">
              {entry(RANDOM, null, close, <b>Random</b>)}
              {roles.map((role) => entry(role.id, role.card, close, description(role)))}
              {mayChoose && <ShelfTiles table={table} option={option} onChosen={close} />}
            </div>
          )}
        </DialogButton>
        {chosen && (
          <DialogButton icon={pictures.book} label={cardsName} title={chosen.name}>
            {() => <div class="gallery">{chosen.cards}</div>}
          </DialogButton>
        )}
      </div>
    </section>
  );
}
