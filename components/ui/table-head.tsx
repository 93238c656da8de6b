export function TableHead({ columns }: { columns: readonly string[] }) {
  const cells = columns.map((column) => <th key={column}>{column}</th>);
  return (
    <thead>
      <tr>{cells}</tr>
    </thead>
  );
}
