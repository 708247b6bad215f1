// A broadcast reaches every other channel of its name, in any thread.
const { BroadcastChannel, Worker, isMainThread, workerData } = require('worker_threads');

const channel = new BroadcastChannel('news');
if (isMainThread) {
  const replies = [];
  let ready = 0;
  channel.onmessage = ({ data }) => {
    if (data === 'ready' && ++ready === 2) channel.postMessage({ question: 10 });
    if (!data.answer || replies.push(data.answer) < 2) return;
    console.log(replies.sort(), channel);
    channel.close();
    try {
      channel.postMessage('late');
    } catch (error) {
      console.log(error.name, error.message);
    }
  };
  for (const n of [1, 2]) new Worker(__filename, { workerData: n });
} else {
  channel.onmessage = ({ data }) => {
    if (!data.question) return;
    channel.postMessage({ answer: data.question * workerData });
    channel.close();
  };
  channel.postMessage('ready');
}
