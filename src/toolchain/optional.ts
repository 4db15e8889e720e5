import type { Runtime } from "./installation.js";
import { onPath } from "./run.js";

/** Why a language is passed over, if it is one that a machine may lack and this one does. */
export const absenceOf = ({ name, commands, optional }: Runtime): string | undefined =>
  optional && onPath(...commands).length === 0 ? `${name} is not installed. ${optional}` : undefined;
