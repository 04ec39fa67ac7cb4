import { useId } from "preact/hooks";
import { api, call, callAsPlayer } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { Form, type Values } from "../../shared/forms/Form";
import { nameProblems } from "../../shared/forms/nameProblems";
import { namedRegions } from "../../shared/i18n/regions";
import { textsOf } from "../../shared/i18n/texts";
import { loadMe, me, setMe } from "../../shared/session/me";
import { goBack } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { AVATARS, Avatar, type AvatarName } from "../../shared/ui/Avatar";
import { notify } from "../../shared/ui/messages";
import { NicknameField } from "../players/NicknameField";
import "./profile.css";

const avatarNames = textsOf("avatarNames");
const text = textsOf("profile");

async function save({ nickname, avatar, region }: Values): Promise<void> {
  const body = {
    nickname: nickname?.trim() || null,
    avatar: (avatar || null) as AvatarName | null,
    region: region || null,
  };
  const before = me.value?.nickname;
  const player = await callAsPlayer(() => api.PATCH("/api/v1/me", { body }));
  setMe(player);
  if (player.account && player.nickname !== before) notify(text.newSignInName(player.nickname ?? ""));
  else notify(text.saved);
  goBack("/me");
}

function AvatarField() {
  return (
    <fieldset>
      <legend class="field-label">{text.avatar}</legend>
      <div class="avatar-choice">
        {[null, ...(Object.keys(AVATARS) as AvatarName[])].map((avatar) => (
          <label>
            <input
              type="radio"
              name="avatar"
              value={avatar ?? ""}
              defaultChecked={avatar === (me.value?.avatar ?? null)}
            />
            <Avatar avatar={avatar} size={46} />
            <span class="unseen">{avatar ? avatarNames[avatar] : text.none}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function RegionField({ regions }: { regions: string[] }) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {text.region}
      </label>
      <select id={id} class="input" name="region" autocomplete="country" aria-describedby={`${id}-help`}>
        <option value="">{text.none}</option>
        {namedRegions(regions).map(({ code, name }) => (
          <option key={code} value={code} {...{ defaultSelected: code === me.value?.region }}>
            {name}
          </option>
        ))}
      </select>
      <p id={`${id}-help`} class="soft small">
        {text.regionHelp}
      </p>
    </div>
  );
}

export default function EditProfileScreen() {
  const { data, waiting } = useAnswer(() =>
    Promise.all([call(api.GET("/api/v1/profile-choices")), loadMe()]),
  );
  return (
    <Screen title={text.edit} back="/me">
      {waiting}
      {data && (
        <Form submit={text.save} work={save} problems={nameProblems}>
          <NicknameField optional />
          <AvatarField />
          <RegionField regions={data[0].regions} />
        </Form>
      )}
    </Screen>
  );
}
