export { formatList as namePosition } from "../words/format.ts";
