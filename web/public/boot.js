// A classic script in old syntax, so that even a browser which cannot run the page can say so.

function explainFailedBoot() {
  var message = document.getElementById("boot-failed");
  if (message) message.hidden = false;
}

window.addEventListener("error", explainFailedBoot, true);
window.addEventListener("unhandledrejection", explainFailedBoot);
if (!("noModule" in document.createElement("script"))) explainFailedBoot();
