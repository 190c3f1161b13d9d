// Gives the owner's key to another of the family's devices.

import { html } from "lit-html";
import type { Backend } from "../../types";
import { namedButton } from "../../ui/buttons";
import { openDialog } from "../../ui/dialog";
import { buttonRow, note, section } from "../../ui/fields";
import { problem } from "../../ui/notices";
import { qr } from "../../ui/qr";
import { label } from "../../ui/words";

const toScan = (url: string) =>
  html`${qr(url, "device.qr")}${note("device.scan")}
    <input class="link" readonly aria-label=${label("device.qr")} .value=${url}>`;

async function open(backend: Backend, key: string) {
  const content = await backend
    .linkTo(`#key=${key}`)
    .then((url) => (url ? toScan(url) : note("invite.how")), problem);
  openDialog("device.add", "family-device", () => content);
}

export const familyDeviceSection = (backend: Backend, key: string) =>
  section(
    "device.title",
    note("device.about"),
    buttonRow(namedButton("device.add", "icon-phone", () => open(backend, key))),
  );
