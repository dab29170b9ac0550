/** The script of the package's own worker. */
import * as jobs from "./jobs.js";
import { serveJobs } from "./serve.js";

serveJobs({ ...jobs });
