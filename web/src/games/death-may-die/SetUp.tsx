import "./set-up.css";
import type { ComponentChildren } from "preact";
import dice from "~icons/game-icons/perspective-dice-six-faces-random";
import * as pictures from "../../shell/art/pictures";
import { Choices } from "../../shell/parts/Choices";
import { DialogButton } from "../../shell/parts/Dialog";
import { seatColour } from "../../shell/parts/Emblem";
import { Icon } from "../../shell/parts/Icon";
import { type AtTable, cardOf, iconOf } from "./box";
import { Face, RulesText } from "./cards/Face";

const RANDOM = "random";

export const handles = (option: string) =>
  /^(episode|elder_one|mode|investigator_\d+)$/.test(option);

export function SetUp({ table }: AtTable) {
  const { episodes, elder_ones, modes } = table.components;
  const { options, host, players } = table.sight;
  const choices = Object.entries(modes).map(([value, key]) => {
    const { name, flavour } = cardOf(table, key);
    return { value, label: name, help: flavour };
  });
  return (
    <div class="set-up">
      <h2>The story</h2>
      {!host && <p class="muted">The host makes these choices. Ask for yours in the chat.</p>}
      <Shelf table={table} option="episode" title="Episode" boxes={episodes} />
      <Shelf table={table} option="elder_one" title="Elder One" boxes={elder_ones} />
      <div>
        <Choices
          title="Difficulty"
          choices={choices}
          value={options.mode}
          disabled={!host}
          onChoose={(mode) => table.setOptions({ mode })}
        />
        <RulesText card={cardOf(table, modes[options.mode as string])} />
      </div>
      <h2>Investigators</h2>
      <div class="casting">
        {players.map(({ seat }) => (
          <Casting key={seat} table={table} seat={seat} />
        ))}
      </div>
    </div>
  );
}

interface ShelfProps extends AtTable {
  option: string;
  title: string;
  boxes: Record<string, { card: string; story: string }>;
}

function Shelf({ table, option, title, boxes }: ShelfProps) {
  const chosen = table.sight.options[option] as string;
  const lid = (id: string, name: string, icon: string, words: string, type?: string) => (
    <label key={id} class="lid" data-type={type}>
      <input
        type="radio"
        name={option}
        aria-label={name}
        checked={id === chosen}
        onChange={() => table.setOptions({ [option]: id })}
      />
      <Icon of={icon} />
      <b>{name}</b>
      <small>{words}</small>
    </label>
  );
  return (
    <fieldset class="boxes" disabled={!table.sight.host}>
      <legend class="eyebrow">{title}</legend>
      <div>
        {lid(RANDOM, "Random", dice, "Drawn when the game begins.")}
        {Object.entries(boxes).map(([id, box]) => {
          const card = cardOf(table, box.card);
          return lid(id, card.name, iconOf(card), card.flavour, card.type);
        })}
      </div>
      <p class="flavour">{boxes[chosen]?.story}</p>
    </fieldset>
  );
}

function Casting({ table, seat }: AtTable & { seat: number }) {
  const { investigators } = table.components;
  const { options, host } = table.sight;
  const option = `investigator_${seat}`;
  const chosen = investigators[options[option] as string];
  const card = chosen && cardOf(table, chosen.card);
  const taken = (id: string) =>
    table.sight.players.some(
      (other) => other.seat !== seat && options[`investigator_${other.seat}`] === id,
    );
  const entry = (id: string, icon: string, close: () => void, words: ComponentChildren) => (
    <button
      key={id}
      type="button"
      class="lid"
      aria-pressed={options[option] === id}
      disabled={!host || (id !== RANDOM && taken(id))}
      onClick={() => {
        close();
        void table.setOptions({ [option]: id });
      }}
    >
      <Icon of={icon} />
      {words}
    </button>
  );
  return (
    <section class="role" style={seatColour(seat)} aria-label={`Investigator ${seat + 1}`}>
      <span class="portrait">
        <Icon of={card ? iconOf(card) : dice} />
      </span>
      <b>{card?.name ?? "Drawn at random"}</b>
      <small>
        <bdi>{table.name(seat)}</bdi>
      </small>
      <div>
        <DialogButton
          icon={pictures.person}
          label={host ? "Choose" : "Browse"}
          title="Investigators"
          kind="wide"
        >
          {(close) => (
            <div class="roster">
              {entry(RANDOM, dice, close, <b>Random</b>)}
              {Object.entries(investigators).map(([id, { card, title, skills }]) =>
                entry(
                  id,
                  iconOf(cardOf(table, card)),
                  close,
                  <>
                    <b>{cardOf(table, card).name}</b>
                    <small>
                      <i>{taken(id) ? "Taken by another seat" : title}</i>
                      <br />
                      {skills.map((skill) => cardOf(table, skill).name).join(" · ")}
                      <br />
                      {cardOf(table, skills[0]).rules[0]?.text}
                    </small>
                  </>,
                ),
              )}
            </div>
          )}
        </DialogButton>
        {card && (
          <DialogButton icon={pictures.book} label="Skills" title={card.name}>
            {() => (
              <div class="gallery">
                {chosen.skills.map((skill) => (
                  <Face key={skill} card={cardOf(table, skill)} />
                ))}
              </div>
            )}
          </DialogButton>
        )}
      </div>
    </section>
  );
}
