import '@fontsource/inter/latin-400.css';
import '@fontsource/inter/latin-500.css';
import '@fontsource/inter/latin-600.css';
import '@fontsource/oxanium/latin-700.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { keepForOffline } from './install/updates.ts';
import { followAddress } from './pages/address.ts';
import { followSettings } from './settings/store.ts';
import './styles/base.css';
import './styles/parts.css';
import './pages/pages.css';

followSettings();
followAddress();
render(<App />, document.getElementById('app')!);
keepForOffline();
