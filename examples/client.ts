const ORIGIN = process.argv[2] ?? 'http://127.0.0.1:3000';

export async function post<Answer>(path: string, request: unknown): Promise<Answer> {
  const response = await fetch(ORIGIN + path, { method: 'POST', body: JSON.stringify(request) }).catch(() => {
    console.error(`Nothing answers at ${ORIGIN}. Run "npm start", or give the service's address as an argument.`);
    process.exit(1);
  });
  const answer = await response.json();
  if (!response.ok) throw new Error((answer as { detail: string }).detail);
  return answer as Answer;
}
