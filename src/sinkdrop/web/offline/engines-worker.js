// The worker that runs the engines.

import { importPython } from "./python.js";

importPython("worker")
  .then((thinker) => {
    thinker.prepare();
    onmessage = ({ data }) => postMessage(thinker.run(data));
    postMessage("ready");
  })
  .catch(reportError);
