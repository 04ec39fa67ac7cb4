import { DeadEnd } from "../../../shared/shell/DeadEnd";
import { text } from "./texts";

export const Damaged = () => <DeadEnd title={text.damaged} detail={text.damagedDetail} />;
