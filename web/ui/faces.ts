// The drawn faces from which each of the family picks one. Tables and backups hold their ids, so those never change.

import { picture } from "./art";

const numbered = (kind: string, length: number) => Array.from({ length }, (_, at) => `${kind}-${at + 1}`);

export const FACES = [...numbered("child", 12), ...numbered("grown-up", 8)];

export const isChildsFace = (id: string) => id.startsWith("child");

/** The symbol of a face, 100 by 100 and round. Undefined if there is no such face. */
export const faceSymbol = (id?: string) => (id && FACES.includes(id) ? `face-${id}` : undefined);

/** @param otherwise The symbol for somebody who has no face. */
export const face = (id?: string, otherwise = "icon-child") => picture(faceSymbol(id) ?? otherwise, "face");
