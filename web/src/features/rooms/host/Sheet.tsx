import { Download } from "lucide";
import { api, call } from "../../../shared/api/client";
import { shownLanguage, textsOf } from "../../../shared/i18n/texts";
import { Icon } from "../../../shared/ui/Icon";
import { saveFile } from "../../../shared/ui/saveFile";
import { ActionButton } from "./ActionButton";

const text = textsOf("projector");

async function download(code: string): Promise<void> {
  const params = { path: { code }, query: { lang: shownLanguage.value } };
  const file = await call(api.GET("/api/v1/rooms/{code}/results.csv", { params, parseAs: "blob" }));
  saveFile(`${text.sheetFile(code)}.csv`, file);
}

export function Sheet({ code }: { code: string }) {
  return (
    <ActionButton work={() => download(code)}>
      <Icon of={Download} />
      {text.sheet}
    </ActionButton>
  );
}
