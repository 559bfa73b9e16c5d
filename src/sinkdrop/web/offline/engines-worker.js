// The worker that runs the engines. Its first message is the referee's compiled Python, if any.

import { compilePython, importPython } from "./python.js";

onmessage = ({ data: compiled }) =>
  importPython("worker", compiled ?? compilePython())
    .then((thinker) => {
      thinker.prepare();
      onmessage = ({ data }) => postMessage(thinker.run(data));
      postMessage("ready");
    })
    .catch(reportError);
