/** The package's worker, with the page's own jobs beside the searches. */
import { serveJobs } from "../../../bindings/js/src/worker/serve";
import * as jobs from "./jobs";

serveJobs({ ...jobs });
