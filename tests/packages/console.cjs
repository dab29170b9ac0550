// Prints what the example logs in a browser. Usage: node console.cjs CHROMIUM ADDRESS
const { chromium } = require("@playwright/test");

const PATIENCE_MILLISECONDS = 600_000; // only a hang takes this long

async function main(executablePath, address) {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    page.on("console", (message) => message.type() === "log" && console.log(message.text()));
    page.on("pageerror", (error) => console.error(error));
    await Promise.all([
      page.waitForEvent("console", (message) => message.text().startsWith("The bot plays")),
      page.goto(address),
    ]);
  } finally {
    await browser.close();
  }
}

main(...process.argv.slice(2));
