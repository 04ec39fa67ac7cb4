import { api, call, isRefusal } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";
import { CodeField } from "../../shared/forms/Field";
import { Form, type Values } from "../../shared/forms/Form";
import { findElsewhere, isWellFormed, readCode } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { navigate } from "../../shared/shell/navigation";
import { roomProblems, withCode } from "./room";

const text = textsOf("rooms");

// A whole message may be pasted, with the link in it.
const LONGEST_TEXT = 500;

const refused = (code: string) =>
  new Problem({ type: "about:blank", title: "Not Found", status: 404, code, detail: "", field: "code" });

const isRoom = (code: string): Promise<boolean> =>
  call(api.GET("/api/v1/rooms/{code}/door", withCode(code))).then(
    () => true,
    (failure) => (isRefusal(failure, "unknown_room") ? false : Promise.reject(failure)),
  );

async function open({ code: typed = "" }: Values): Promise<void> {
  const code = readCode(typed, "room");
  const wellFormed = isWellFormed(code, "room");
  const address = wellFormed && (await isRoom(code)) ? `/room/${code}` : await findElsewhere(typed, "room");
  if (!address) throw refused(wellFormed ? "unknown_room" : "malformed_code");
  navigate(address);
}

/** Where a room's code is typed or its link pasted. A refused one stays in the field, with the reason. */
export function CodeForm() {
  return (
    <Form submit={text.join} work={open} problems={roomProblems}>
      <h2>{text.joinTitle}</h2>
      <CodeField name="code" label={text.code} help={text.codeHelp} maxLength={LONGEST_TEXT} />
    </Form>
  );
}
