// The page needs the catalogue and its pictures before it can show anything.
try {
  const { start } = await import("./screens/router.js");
  start();
} catch (error) {
  const message = document.createElement("h1");
  message.className = "waiting";
  message.textContent = "Sinkdrop could not start. Check the connection, then reload.";
  document.getElementById("screen")?.replaceChildren(message);
  throw error;
}

export {};
