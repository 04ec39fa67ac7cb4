import { api, call } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { SetHero } from "../sets/SetHero";

const text = textsOf("sets");

export function Cup({ code }: { code: string }) {
  const { data } = useAnswer(
    () => call(api.GET("/api/v1/groups/{code}/cup", { params: { path: { code } } })),
    code,
  );
  return data ? (
    <SetHero set={data}>
      <a class="button" href={`/sets/${data.id}`}>
        {text.standings}
      </a>
    </SetHero>
  ) : null;
}
