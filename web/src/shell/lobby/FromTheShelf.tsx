// What a lobby offers from the server's shelf: whole boxes, and cards to add to the table's box.
import "./setUp.css";
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import chest from "~icons/game-icons/open-chest";
import type { ShelfPage, ShelvedPack } from "../../generated/api";
import { type ApiError, api, job, tableRoute } from "../api";
import { picture } from "../art/picture";
import { Choices } from "../forms/Choices";
import type { Table } from "../table/model/table";
import { Icon } from "../ui/Icon";
import { showError } from "../ui/Toast";

const shelf = signal<ShelfPage>();
/** What is on its way to the table. One thing comes at a time. */
const coming = signal<string>();

const withoutSeat = (option: string) => option.replace(/\d+$/, "");
const boxName = (table: Table) => (table.components as { name?: string }).name;

/** The name of the pack from which a card was brought to this table, if it was. */
export const packOf = ({ state }: Table, option: string, id: string) =>
  state.mix?.brought?.find((one) => one.option === withoutSeat(option) && one.id === id)?.origin
    .name;

/** The cards for an option that the table lacks, or has an earlier version of. */
export function offersFor(table: Table, option: string) {
  const { mix, offered } = table.state;
  const choices = offered.find(({ name }) => name === option)?.choices ?? [];
  return (shelf.value?.packs ?? []).flatMap((pack) => {
    const isBox = mix?.box ? mix.box.id === pack.id : boxName(table) === pack.name;
    return (pack.offers ?? []).flatMap((offer) => {
      if (offer.option !== withoutSeat(option)) return [];
      const here = mix?.brought?.find(
        (one) => one.origin.id === pack.id && one.option === offer.option && one.card === offer.id,
      );
      const inBox = isBox && choices.some(({ value }) => value === offer.id);
      if (here ? here.origin.version === pack.playable_version : inBox) return [];
      return [{ pack, offer, isNewer: here !== undefined }];
    });
  });
}

/** Resolves to whether the table took it. */
async function bring(table: Table, key: string, route: "/cards" | "/box", body: object) {
  if (coming.value) return false;
  coming.value = key;
  try {
    const method = route === "/box" ? "PUT" : "POST";
    await job(tableRoute(table.code) + route, { method, body, asPlayer: true });
    return true;
  } catch (error) {
    showError(error as ApiError);
    return false;
  } finally {
    coming.value = undefined;
  }
}

export function PackLabel({ pack }: { pack?: string }) {
  if (!pack) return null;
  return (
    <span class="pack-label">
      From <bdi>{pack}</bdi>
    </span>
  );
}

interface TilesProps {
  table: Table;
  option: string;
  onChosen?(): void;
}

/** They are buttons, so that the arrow keys pass through the other tiles without bringing any. */
export function ShelfTiles({ table, option, onChosen }: TilesProps) {
  return offersFor(table, option).map(({ pack, offer, isNewer }) => {
    const key = `${pack.id} ${option} ${offer.id}`;
    async function choose({ currentTarget }: { currentTarget: HTMLElement }) {
      // The tile gives way to the card's own, so the focus waits on their group.
      const group = currentTarget.closest("fieldset");
      if (!(await bring(table, key, "/cards", { pack: pack.id, option, card: offer.id }))) return;
      group?.focus({ preventScroll: true });
      onChosen?.();
    }
    return (
      <button
        key={key}
        type="button"
        class="tile"
        aria-busy={coming.value === key}
        onClick={choose}
      >
        <Icon of={picture(offer.icon) ?? chest} />
        <b>{offer.name}</b>
        <small>
          <PackLabel pack={pack.name} />
          {coming.value === key ? "Fetching it…" : isNewer ? "A newer version." : offer.flavour}
        </small>
      </button>
    );
  });
}

const describe = ({ own, author, about }: ShelvedPack) =>
  `${own ? "Your own pack" : `Shared by ${author || "a player"}`}. ${about}`;

/** The pack that gives the table all else. It also loads what the tiles offer. */
export function BoxChoice({ table }: { table: Table }) {
  const { code, person, host, mix } = table.state;
  const [search, setSearch] = useState("");
  useEffect(() => {
    let wanted = true;
    const route = `${tableRoute(code)}/shelf?search=${encodeURIComponent(search)}`;
    // A lobby does without the shelf.
    const load = () =>
      api<ShelfPage>(route, { asPlayer: true }).then(
        (page) => {
          if (wanted) shelf.value = page;
        },
        () => {},
      );
    void load();
    addEventListener("focus", load);
    return () => {
      wanted = false;
      removeEventListener("focus", load);
    };
  }, [code, person, search]);
  useEffect(() => () => (shelf.value = undefined), [code]);

  const [{ packs = [], more = false } = {}, box] = [shelf.value, mix?.box];
  if (!packs.length && !box && !search) return null;
  const listed = packs.find(({ id }) => id === box?.id);
  const choose = (pack: string | null) => bring(table, "box", "/box", { pack });
  return (
    <div class="box-choice">
      <Choices
        title="Box"
        choices={[
          {
            value: null,
            label: (!box && boxName(table)) || "The usual box",
            help: "Cards from the shelf are offered below, and join this box when chosen.",
          },
          ...(box && !listed ? [{ value: box.id, label: box.name }] : []),
          ...packs.map((pack) => ({ value: pack.id, label: pack.name, help: describe(pack) })),
        ]}
        value={box?.id ?? null}
        disabled={!host}
        onChoose={choose}
      />
      {host && box && listed && listed.playable_version !== box.version && (
        <button type="button" class="button small" onClick={() => choose(box.id)}>
          Take its newer version
        </button>
      )}
      {(more || search) && (
        <input
          type="search"
          maxLength={60}
          aria-label="Find more on the shelf"
          placeholder="Find more on the shelf"
          onInput={(event) => setSearch(event.currentTarget.value.trim())}
        />
      )}
      <span role="status" class="unseen">
        {coming.value && "Fetching it from the shelf…"}
      </span>
    </div>
  );
}
