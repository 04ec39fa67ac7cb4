import { ChevronRight, IdCard, Trash2 } from "lucide";
import { useId, useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { useSavedChoice } from "../../shared/api/useSavedChoice";
import { Field } from "../../shared/forms/Field";
import { Form, type Values } from "../../shared/forms/Form";
import { textsOf } from "../../shared/i18n/texts";
import { navigate } from "../../shared/shell/navigation";
import { closeDialog, openDialog } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { Switch } from "../../shared/ui/Switch";
import { byName, type ClassProps, type Classroom, ofClass, ofPupil, onceAgreed } from "./classroom";
import { NameList, toSave } from "./NameList";
import { LONGEST_NAME } from "./pastedList";

const problems = textsOf("classProblems");
const text = textsOf("classes");

function OnePupil({ classroom: { id }, reload, pupil }: ClassProps & { pupil: Classroom["pupils"][number] }) {
  const { data: classes } = useAnswer(() => call(api.GET("/api/v1/classes")));
  const [classId, named] = [useId(), ofPupil(id, pupil.id)];
  const save = async ({ name, class_id }: Values) => {
    await call(api.PATCH("/api/v1/classes/{id}/pupils/{pupil}", { ...named, body: { name, class_id } }));
    closeDialog();
    reload();
  };
  const replaceCard = () =>
    onceAgreed([text.newCard, text.newCardDetail(pupil.name), text.newCard], async () => {
      await call(api.POST("/api/v1/classes/{id}/pupils/{pupil}/card", named));
      navigate(`/classes/${id}/cards?pupil=${pupil.id}`);
    });
  const remove = () =>
    onceAgreed([text.deletePupil, text.deletePupilDetail(pupil.name), text.delete], () =>
      call(api.DELETE("/api/v1/classes/{id}/pupils/{pupil}", named)).finally(reload),
    );
  return (
    <>
      <Form submit={text.save} work={save} problems={problems}>
        <Field
          name="name"
          label={text.firstName}
          initial={pupil.name}
          maxLength={LONGEST_NAME}
          capitals="words"
        />
        {classes && classes.items.length > 1 && (
          <div class="field">
            <label class="field-label" for={classId}>
              {text.inClass}
            </label>
            <select id={classId} class="input" name="class_id">
              {classes.items.map((each) => (
                <option value={each.id} selected={each.id === id}>
                  {each.name}
                </option>
              ))}
            </select>
          </div>
        )}
      </Form>
      <div class="menu">
        <button type="button" onClick={replaceCard}>
          <Icon of={IdCard} size={20} />
          {text.newCard}
        </button>
        <button type="button" onClick={remove}>
          <Icon of={Trash2} size={20} />
          {text.deletePupil}
        </button>
      </div>
    </>
  );
}

function AddPupils({ classroom: { id }, reload }: ClassProps) {
  const [names, setNames] = useState<string[]>([]);
  const add = async () => {
    await call(api.POST("/api/v1/classes/{id}/pupils", { ...ofClass(id), body: { pupils: toSave(names) } }));
    closeDialog();
    reload();
  };
  return (
    <Form submit={text.add} work={add} problems={problems}>
      <NameList names={names} onChange={setNames} />
    </Form>
  );
}

/** Who is in the class, and its settings. */
export function Pupils(props: ClassProps) {
  const { classroom, reload } = props;
  const change = (body: { name?: string; cards_only?: boolean }) =>
    call(api.PATCH("/api/v1/classes/{id}", { ...ofClass(classroom.id), body })).then(reload);
  const cardsOnly = useSavedChoice(classroom.cards_only, (cards_only) => change({ cards_only }));
  const remove = () =>
    onceAgreed([text.deleteClass, text.deleteClassDetail(classroom.name), text.delete], async () => {
      await call(api.DELETE("/api/v1/classes/{id}", ofClass(classroom.id)));
      navigate("/classes", { replace: true });
    });
  return (
    <>
      <button
        type="button"
        class="button primary"
        onClick={() => openDialog(text.addPupils, () => <AddPupils {...props} />)}
      >
        {text.addPupils}
      </button>
      {classroom.pupils.length > 0 && (
        <div class="card menu">
          {byName(classroom.pupils).map((pupil) => (
            <button
              key={pupil.id}
              type="button"
              onClick={() => openDialog(pupil.name, () => <OnePupil {...props} pupil={pupil} />)}
            >
              <span class="grow" translate={false}>
                {pupil.name}
              </span>
              <Icon of={ChevronRight} size={18} />
            </button>
          ))}
        </div>
      )}
      <div class="card stack">
        <Switch
          label={text.cardsOnly}
          help={text.cardsOnlyHelp}
          value={cardsOnly.value}
          onChange={cardsOnly.onChange}
        />
        {cardsOnly.error}
      </div>
      <Form submit={text.save} work={({ name }) => change({ name })} problems={problems}>
        <Field name="name" label={text.name} initial={classroom.name} maxLength={40} capitals="sentences" />
      </Form>
      <button type="button" class="button" onClick={remove}>
        <Icon of={Trash2} size={20} />
        {text.deleteClass}
      </button>
    </>
  );
}
