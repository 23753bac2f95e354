// Runs before a page's own scripts, and notes what they do. Faults outlast the page.
{
  const fault = (words) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${words}\n`);
  addEventListener(
    "error",
    ({ message, filename, target }) => {
      fault(message ? `${message} in ${filename}` : `Not loaded: ${target.src ?? target.href}`);
    },
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => fault(`Unhandled: ${reason}`));
  addEventListener("securitypolicyviolation", (event) => {
    fault(`Security Policy: ${event.violatedDirective} ${event.blockedURI}`);
  });
  // This is where htmx reports a failed request, and an error that it caught.
  const { error } = console;
  console.error = (...parts) => {
    fault(parts.join(" "));
    error(...parts);
  };

  const watched = (window.watched = { locks: [], refusals: [], visibility: [] });
  document.addEventListener("visibilitychange", ({ isTrusted }) => {
    if (isTrusted) watched.visibility.push(document.visibilityState);
  });

  // The browser's own wake lock answers. A test may set `watched.gate` to delay or refuse first.
  const { request } = WakeLock.prototype;
  WakeLock.prototype.request = async function (type) {
    try {
      if (watched.gate) await watched.gate();
      const lock = await request.call(this, type);
      watched.locks.push(lock);
      return lock;
    } catch (refusal) {
      watched.refusals.push(String(refusal));
      throw refusal;
    }
  };
}
