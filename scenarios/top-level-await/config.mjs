console.log('config starts');

await new Promise((resolve) => setTimeout(resolve, 50));

console.log('config is ready');
export const config = { port: 3000 };
