export { NotFound as default } from "../../shared/shell/DeadEnd";
