import type { ComponentChildren } from "preact";
import cave from "~icons/game-icons/cave-entrance";
import stairs from "~icons/game-icons/stairs";
import type { SpaceFace } from "../../../generated/death-may-die";
import * as pictures from "../../../shell/art/pictures";
import { capitalise } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { gatesIn, type TableProps } from "../lookups";
import { movesOnSpace, touchOrRead } from "../moves";
import { hovered, type Route, runAlong } from "../routes";
import type { MapLayout } from "./geometry";

interface Props extends TableProps {
  space: SpaceFace;
  layout: MapLayout;
  route?: Route;
}

export function Room({ table, space, layout, route }: Props) {
  const { id, name } = space;
  const floor = layout.room(id);
  const gates = gatesIn(table.view, space);
  const hover = (space?: string) => () => (hovered.value = space);
  const attributes = route
    ? {
        "data-move": `run:${id}`,
        "data-thing": `space:${id}`,
        "aria-disabled": false,
        onClick: () => runAlong(table, route),
      }
    : touchOrRead(table, name, movesOnSpace(table, id), `space:${id}`);
  return (
    <button
      type="button"
      class="room"
      style={{ ...layout.over(floor), "--name-size": `${floor.width / (5 * name.length + 10)}em` }}
      data-space={id}
      data-considered={hovered.value === id}
      data-lamp={table.view.investigators.some((one) => one.space === id && !one.fate)}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && hover(id)()}
      onPointerLeave={hover()}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && hover(id)()}
      onBlur={hover()}
      {...attributes}
    >
      <RoomContents space={{ ...space, gates }}>
        {route && <RouteCost route={route} />}
      </RoomContents>
      {route && <span class="unseen">Run here: {route.move.preview?.text}</span>}
    </button>
  );
}

/** What is printed in a room. The children go beside its Gates and stairs. */
export function RoomContents({
  space,
  children,
}: {
  space: SpaceFace;
  children?: ComponentChildren;
}) {
  const { name, gates, staircase, tunnel } = space;
  return (
    <>
      {gates.map((colour) => (
        <Icon key={colour} of={pictures.spiral} class={`portal ${colour}`} />
      ))}
      <span class="room-name">{name}</span>
      <span class="fixtures">
        {gates.map((colour) => (
          <span key={colour} class={`gate ${colour}`}>
            {capitalise(colour)}
            <span class="gate-word"> Gate</span>
          </span>
        ))}
        {staircase !== null && (
          <span class="link-way">
            <Icon of={stairs} label="Staircase" />{" "}
            <span class="kind-word" aria-hidden="true">
              Stairs{" "}
            </span>
            {staircase}
          </span>
        )}
        {tunnel !== null && (
          <span class="link-way tunnel">
            <Icon of={cave} label="Tunnel" />{" "}
            <span class="kind-word" aria-hidden="true">
              Tunnel{" "}
            </span>
            {tunnel}
          </span>
        )}
        {children}
      </span>
    </>
  );
}

/** What a Run to this room takes: steps, followers and Fire. */
function RouteCost({ route: { spaces, followers, fire, interrupted } }: { route: Route }) {
  const parts = [
    ["steps", pictures.run, spaces.length - 1],
    ["harm", pictures.cultist, followers.length],
    ["harm", pictures.fire, fire],
  ] as const;
  return (
    <span class="route-cost" aria-hidden="true">
      {parts.map(
        ([kind, icon, number]) =>
          number > 0 && (
            <span key={icon} class={kind}>
              <Icon of={icon} />
              {number}
            </span>
          ),
      )}
      {interrupted && <span class="unsure">?</span>}
    </span>
  );
}
