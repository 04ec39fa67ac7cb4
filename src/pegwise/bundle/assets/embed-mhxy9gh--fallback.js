addEventListener("error", ({ target }) => {
  if (target.type === "module") document.head.append(Object.assign(document.createElement("script"), { src: "assets/embed-mhxy9gh-.js" }));
}, true);
