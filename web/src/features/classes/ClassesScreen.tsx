import { GraduationCap, IdCard, Printer } from "lucide";
import { useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { Field } from "../../shared/forms/Field";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { loadMe } from "../../shared/session/me";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { PassLock } from "../pass/PassGate";
import { passLocked } from "../pass/state";
import { NameList, toSave } from "./NameList";
import "./classes.css";

const accountText = textsOf("accounts");
const learnText = textsOf("learn");
const problems = textsOf("classProblems");
const text = textsOf("classes");

const readClasses = async () =>
  (await loadMe())?.account ? (await call(api.GET("/api/v1/classes"))).items : null;

function NewClass() {
  const [names, setNames] = useState<string[]>([]);
  const create = async ({ name = "" }: Values) => {
    const { id } = await call(api.POST("/api/v1/classes", { body: { name, pupils: toSave(names) } }));
    navigate(`/classes/${id}`);
  };
  if (passLocked())
    return (
      <a class="button primary" href="/pass">
        <span>
          {text.create} · <PassLock />
        </span>
      </a>
    );
  return (
    <Form submit={text.create} work={create} problems={problems}>
      <h2>{text.newClass}</h2>
      <Field name="name" label={text.name} maxLength={40} capitals="sentences" />
      <NameList names={names} onChange={setNames} />
    </Form>
  );
}

const Pitch = () => (
  <section class="hero stack">
    <h2>{text.pitch}</h2>
    <p class="soft">{text.pitchDetail}</p>
    <div class="buttons">
      <a class="button" href="/me/sign-in">
        {accountText.signIn}
      </a>
      <a class="button primary" href="/me/sign-up">
        {accountText.signUp}
      </a>
    </div>
  </section>
);

export default function ClassesScreen() {
  const { data: classes, waiting } = useAnswer(readClasses);
  return (
    <Screen title={text.title} back="/together">
      {waiting}
      {classes === null && <Pitch />}
      {!!classes?.length && (
        <ul class="card entries" aria-label={text.title}>
          {classes.map(({ id, name, pupil_count }) => (
            <LinkEntry
              href={`/classes/${id}`}
              name={name}
              verbatim
              detail={text.pupils(pupil_count)}
              icon={<Icon of={GraduationCap} />}
            />
          ))}
        </ul>
      )}
      {classes && <NewClass />}
      <ul class="card entries">
        <LinkEntry href="/worksheet" name={learnText.worksheets} icon={<Icon of={Printer} />} />
        {classes === null && <LinkEntry href="/card" name={text.haveCard} icon={<Icon of={IdCard} />} />}
      </ul>
    </Screen>
  );
}
