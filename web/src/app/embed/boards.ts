export { BROWSER_BOARDS as BOARDS } from "../browserBoards";
