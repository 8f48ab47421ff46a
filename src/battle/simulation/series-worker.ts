import { expose } from 'comlink';
import { playSeriesGame } from './game.ts';

expose(playSeriesGame);
