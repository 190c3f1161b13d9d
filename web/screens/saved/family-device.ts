// Gives the owner's key to another of the family's devices.

import type { Backend } from "../../types";
import { namedButton } from "../../ui/buttons";
import { openDialog } from "../../ui/dialog";
import { buttonRow, note, section } from "../../ui/fields";
import { problem } from "../../ui/notices";
import { linkToScan } from "../../ui/qr";

async function open(backend: Backend, key: string) {
  const content = await backend
    .linkTo(`#key=${key}`)
    .then((url) => (url ? linkToScan(url, "device.qr", "device.scan") : note("invite.how")), problem);
  openDialog("device.add", "family-device", () => content);
}

export const familyDeviceSection = (backend: Backend, key: string) =>
  section(
    "device.title",
    note("device.about"),
    buttonRow(namedButton("device.add", "icon-phone", () => open(backend, key))),
  );
