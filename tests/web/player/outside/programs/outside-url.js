fetch('https://api.example.com/users').then(async (response) => console.log(response.status, await response.text()));
setTimeout(() => console.log('timer'), 500);
