import { Download } from "lucide";
import { api, call } from "../../../shared/api/client";
import { shownLanguage, textsOf } from "../../../shared/i18n/texts";
import { Icon } from "../../../shared/ui/Icon";
import { saveFile } from "../../../shared/ui/saveFile";
import type { Room } from "../room";
import { ActionButton } from "./ActionButton";

const text = textsOf("projector");

async function download({ code, title }: Room, format: "xlsx" | "csv"): Promise<void> {
  const params = { path: { code }, query: { lang: shownLanguage.value } };
  const file = await call(api.GET(`/api/v1/rooms/{code}/results.${format}`, { params, parseAs: "blob" }));
  saveFile(`${title ? `${title} - ${code}` : text.sheetFile(code)}.${format}`, file);
}

export function Sheet({ room, format = "xlsx" }: { room: Room; format?: "xlsx" | "csv" }) {
  return (
    <ActionButton work={() => download(room, format)}>
      <Icon of={Download} />
      {format === "csv" ? text.sheetAsCsv : text.sheet}
    </ActionButton>
  );
}
