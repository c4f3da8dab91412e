// Runs last. The scripts and style sheets of each kind of page are listed in web/assets.py.

document.body.classList.remove("busy");
