import { textsOf } from "../../../shared/i18n/texts";
import { DeadEnd } from "../../../shared/shell/DeadEnd";

const text = textsOf("review");

export const Damaged = () => <DeadEnd title={text.damaged} detail={text.damagedDetail} />;
