import { useEffect } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { sendZone } from "../../shared/session/zone";
import { today } from "../dailies/today";

const problems = textsOf("groupProblems");

/** A group's results on the viewer's last `days` dates. They are read again on a return to the page, and at midnight. */
export function useGroupDays(code: string, days: number) {
  const read = async () => {
    await sendZone();
    return call(api.GET("/api/v1/groups/{code}/days", { params: { path: { code }, query: { days } } }));
  };
  const answer = useAnswer(read, code, problems);
  const isBehind = (answer.data?.days[0]?.day ?? "9") < (today.value?.today ?? "");
  useEffect(() => {
    if (isBehind) answer.reload();
    const listening = new AbortController();
    document.addEventListener("visibilitychange", () => document.hidden || answer.reload(), listening);
    return () => listening.abort();
  }, [isBehind]);
  return answer;
}
