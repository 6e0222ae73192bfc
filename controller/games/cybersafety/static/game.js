// A long hand moves sideways. When the turn comes, the first card that fits is brought into view.

export default function ({ root, onUpdate }) {
  let shown = null;
  function reveal() {
    const first = root.querySelector(".fan .fits");
    if (first !== shown) first?.scrollIntoView({ block: "nearest", inline: "nearest" });
    shown = first;
  }
  onUpdate(reveal);
  reveal();
}
