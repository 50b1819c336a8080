const button = document.getElementById("copy");
const post = document.getElementById("post");
button.hidden = false;
button.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(post.value);
    button.textContent = "Copied";
  } catch {
    post.closest("details").open = true;
    post.select();
    button.textContent = "Now copy the text below";
  }
});
