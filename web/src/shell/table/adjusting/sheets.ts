import type { Table } from "../model/table";

export const ADJUST_SHEET = "adjust";
export const DICE_SHEET = "chosen-dice";

export const canAdjust = ({ state }: Table) => Boolean(state.adjusting) && state.seats.length > 0;
