// A capture callback takes the place of the uncaughtException event, but not of the monitor.
process.on('uncaughtExceptionMonitor', (error) => console.log('monitor', error));
process.on('uncaughtException', (error) => console.log('listener', error));
process.setUncaughtExceptionCaptureCallback((error) => {
  console.log('captured', error, process.hasUncaughtExceptionCaptureCallback());
  process.setUncaughtExceptionCaptureCallback(null);
});
for (const value of [1, null]) {
  setImmediate(() => {
    throw value;
  });
}
