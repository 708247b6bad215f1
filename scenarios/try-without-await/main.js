async function save() {
  throw new Error('disk full');
}

async function main() {
  try {
    save();
    console.log('saved, it seems');
  } catch (error) {
    console.log('caught:', error.message);
  }
}

process.on('unhandledRejection', function report(error) {
  console.log('unhandled:', error.message);
});

main();
