// Tells a browser older than iOS 15.4 or Chrome 88 so. Any browser must be able to run this file.

(function () {
  var modern = window.HTMLDialogElement && window.BroadcastChannel && window.CSS && CSS.supports("aspect-ratio", "1");
  if (!modern) document.getElementById("old-browser").removeAttribute("hidden");
})();
