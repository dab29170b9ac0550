export type { Steps } from "../../../../bindings/js/src/worker/protocol";
export { inSlices } from "../../../../bindings/js/src/worker/slices";
